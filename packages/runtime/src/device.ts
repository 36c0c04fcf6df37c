import { reasonOf, SduError } from "@sdu/text";

export const DEVICES = ["auto", "cpu", "cuda"] as const;

/** `auto` takes the GPU where it loads and is faster, and otherwise the CPU. */
export type Device = (typeof DEVICES)[number];

export interface DeviceOptions {
  /** Where networks run. Default: `auto`. */
  readonly device?: Device;
  /** How many CPU threads one run of a network may use. Default: one for each core. */
  readonly threads?: number;
}

/** Throws unless the options name a device, and a whole number of threads. */
export function checkDevice({ device = "auto", threads = 1 }: DeviceOptions): void {
  if (!DEVICES.includes(device)) {
    throw new SduError("INVALID_ARGUMENT", `"${device}" is not a device.`, {
      remedy: "Give auto, cpu or cuda.",
    });
  }
  if (!Number.isInteger(threads) || threads < 1) {
    throw new SduError("INVALID_ARGUMENT", `The number of threads is ${threads}.`, {
      remedy: "Give a whole number from 1 up.",
    });
  }
}

/** Turns onnxruntime's failure to start CUDA into the part that is missing, and how to get it. */
export function cudaUnavailable(cause: unknown): SduError {
  const reason = reasonOf(cause);
  const library = /([\w.+-]+\.(?:so[\d.]*|dll)): cannot open/.exec(reason)?.[1] ?? "";
  let problem = `it did not start (${reason})`;
  let remedy = "Check with nvidia-smi that a GPU is visible, and that its driver suits your CUDA";
  if (process.platform !== "linux" || process.arch !== "x64") {
    problem = "onnxruntime-node has its CUDA provider only for Linux on x64";
    remedy = "Use such a machine";
  } else if (library.includes("onnxruntime_providers")) {
    problem = `onnxruntime's CUDA provider (${library}) is not installed`;
    remedy =
      "For CUDA 12, install the sdu packages and run `ONNXRUNTIME_NODE_INSTALL=cuda12 npm rebuild onnxruntime-node`";
  } else if (library.startsWith("libcuda.")) {
    problem = `NVIDIA's driver (${library}) is missing`;
    remedy = "Install it, or give the container the GPU";
  } else if (library) {
    problem = `${library} is missing`;
    remedy = `Install ${library.includes("cudnn") ? "cuDNN 9" : "the CUDA libraries of that version"}, and add the folder to LD_LIBRARY_PATH`;
  }
  return new SduError("DEVICE_UNAVAILABLE", `CUDA cannot be used: ${problem}.`, {
    remedy: `${remedy}; or use --device cpu. See docs/gpu.md.`,
    cause,
  });
}
