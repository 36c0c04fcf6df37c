import type { InferenceSession, Tensor as OrtTensor } from "onnxruntime-node";
import { damagedModelFile, readModelFile } from "./model-folder.js";

type TensorData = Float32Array | Int32Array | BigInt64Array;

/** Numbers in row-major order, and their shape. */
export interface Tensor<Data extends TensorData = TensorData> {
  readonly data: Data;
  readonly dims: readonly number[];
}

/** A loaded ONNX model. */
export interface Session {
  readonly inputNames: readonly string[];
  readonly outputNames: readonly string[];
  /** Runs the model, and returns its first output. */
  run(inputs: Readonly<Record<string, Tensor>>): Promise<Tensor<Float32Array>>;
  /** Frees the native memory. */
  close(): Promise<void>;
}

/** Loads an ONNX file of a model folder, with onnxruntime's telemetry off unless the user set it. */
export async function openSession(folder: string, name: string): Promise<Session> {
  // The native library reads this once, so it is set before the library loads.
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
  const ort = await import("onnxruntime-node");
  const bytes = await readModelFile(folder, name);
  let session: InferenceSession;
  try {
    session = await ort.InferenceSession.create(bytes, {
      logSeverityLevel: 4,
      // Idle threads that spin would take a core from the JavaScript between two runs.
      extra: { session: { intra_op: { allow_spinning: "0" } } },
    });
  } catch (cause) {
    throw damagedModelFile(folder, name, cause);
  }
  const output = session.outputNames[0]!;
  return {
    inputNames: session.inputNames,
    outputNames: session.outputNames,
    async run(inputs) {
      const feeds: Record<string, OrtTensor> = {};
      for (const [input, { data, dims }] of Object.entries(inputs)) {
        feeds[input] = new ort.Tensor(data, dims);
      }
      const { data, dims } = (await session.run(feeds, [output]))[output]!;
      return { data: data as Float32Array, dims };
    },
    close: () => session.release(),
  };
}
