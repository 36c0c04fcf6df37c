import { writeFile } from "node:fs/promises";

/** Numbers in row-major order. With a `width` they are a matrix, and otherwise a vector. */
export interface Column {
  readonly data: Float32Array | Int32Array;
  readonly width?: number;
}

/** Writes tensors as a safetensors file, which is all that the Python side gets to see. */
export async function writeTensors(
  path: string,
  tensors: Readonly<Record<string, Column>>,
): Promise<void> {
  const header: Record<string, object> = {};
  const parts: Uint8Array[] = [];
  let offset = 0;
  for (const [name, { data, width }] of Object.entries(tensors)) {
    const dtype = data instanceof Float32Array ? "F32" : "I32";
    const shape = width === undefined ? [data.length] : [data.length / width, width];
    header[name] = { dtype, shape, data_offsets: [offset, offset + data.byteLength] };
    parts.push(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    offset += data.byteLength;
  }
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(json.length));
  await writeFile(path, [length, json, ...parts]);
}

/** The parts, end to end, in one new array of the given type. */
export function concatenate<Data extends Column["data"]>(
  parts: readonly ArrayLike<number>[],
  Type: new (length: number) => Data,
): Data {
  const whole = new Type(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
