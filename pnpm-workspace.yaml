packages:
  - packages/*
  - bench
  - examples
  - training

# Neither needs its install script on a CPU, and onnxruntime-node's fails offline.
ignoredBuiltDependencies:
  - esbuild
  - onnxruntime-node
