import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { SduError } from "@sdu/text";
import type { InferenceSession, Tensor as OrtTensor } from "onnxruntime-node";
import { checkDevice, cudaUnavailable, type DeviceOptions } from "./device.js";
import { damagedModelFile, readModelFile } from "./model-folder.js";

type TensorData = Float32Array | Int8Array | Uint8Array | Int32Array | BigInt64Array;

/** Numbers in row-major order, and their shape. */
export interface Tensor<Data extends TensorData = TensorData> {
  readonly data: Data;
  readonly dims: readonly number[];
}

/** A loaded ONNX model. */
export interface Session {
  /** Where it runs. */
  readonly device: "cpu" | "cuda";
  readonly inputNames: readonly string[];
  readonly outputNames: readonly string[];
  /** Runs the model, and returns its first output. */
  run(inputs: Readonly<Record<string, Tensor>>): Promise<Tensor<Float32Array>>;
  /** Runs the model, and returns all its outputs by name. */
  runAll(inputs: Readonly<Record<string, Tensor>>): Promise<Record<string, Tensor>>;
  /** Frees the native memory. */
  close(): Promise<void>;
}

/** Turns onnxruntime's telemetry off, unless the user set it. It has no effect in a worker thread. */
export function disableTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
}

/** Loads an ONNX file of a model folder. */
export async function openSession(
  folder: string,
  name: string,
  options: DeviceOptions = {},
): Promise<Session> {
  const bytes = await readModelFile(folder, name);
  try {
    return await createSession(bytes, options);
  } catch (cause) {
    throw cause instanceof SduError ? cause : damagedModelFile(folder, name, cause);
  }
}

/** Loads an ONNX model from its bytes. */
export async function createSession(
  model: Uint8Array,
  options: DeviceOptions = {},
): Promise<Session> {
  checkDevice(options);
  const { device = "auto", threads } = options;
  // The native library reads the setting once, so it is made before the library loads.
  disableTelemetry();
  // `import` would take half as long again, to scan it for its exports.
  const ort: typeof import("onnxruntime-node") = createRequire(import.meta.url)("onnxruntime-node");
  // Its failures are thrown, so its own log would only repeat them.
  ort.env.logLevel = "fatal";
  const create = (provider: Session["device"]): Promise<InferenceSession> =>
    ort.InferenceSession.create(model, {
      executionProviders: [provider],
      logSeverityLevel: 4,
      // Shapes differ from run to run, so a plan of memory for each would only be thrown away.
      enableMemPattern: false,
      intraOpNumThreads: threads ?? availableParallelism(),
      // Idle threads that spin would take a core from the JavaScript between two runs.
      extra: { session: { intra_op: { allow_spinning: "0" } } },
    });
  // Only trying tells whether CUDA loads: onnxruntime lists it as supported either way.
  let failure: unknown;
  const onGpu =
    device === "cpu"
      ? undefined
      : await create("cuda").catch((error) => {
          failure = error;
        });
  const session = onGpu ?? (await create("cpu"));
  if (device === "cuda" && !onGpu) {
    await session.release();
    throw cudaUnavailable(failure);
  }
  const run = (
    inputs: Readonly<Record<string, Tensor>>,
    outputs: readonly string[],
  ): Promise<Record<string, OrtTensor>> => {
    const feeds: Record<string, OrtTensor> = {};
    for (const [input, { data, dims }] of Object.entries(inputs)) {
      feeds[input] = new ort.Tensor(data, dims);
    }
    return session.run(feeds, outputs);
  };
  const first = session.outputNames[0]!;
  return {
    device: onGpu ? "cuda" : "cpu",
    inputNames: session.inputNames,
    outputNames: session.outputNames,
    async run(inputs) {
      const { data, dims } = (await run(inputs, [first]))[first]!;
      return { data: data as Float32Array, dims };
    },
    runAll: (inputs) => run(inputs, session.outputNames) as Promise<Record<string, Tensor>>,
    close: () => session.release(),
  };
}
