import { create, toBinary } from "@bufbuild/protobuf";
import { AttributeProto_AttributeType, ModelProtoSchema, TensorProto_DataType } from "onnx-buf";
import { expect, test } from "vitest";
import { FLOAT_GRAPH, INT8_GRAPH } from "./graphs.js";

const { FLOAT, INT8, UINT8, INT64 } = TensorProto_DataType;
const tensors = (types) =>
  Object.entries(types).map(([name, elemType]) => ({
    name,
    type: { value: { case: "tensorType", value: { elemType } } },
  }));

function topK(inputs, product, initializer = []) {
  const model = create(ModelProtoSchema, {
    irVersion: 8n,
    opsetImport: [{ version: 13n }, { domain: "com.microsoft", version: 1n }],
    graph: {
      name: "top-k",
      input: tensors({ ...inputs, k: INT64 }),
      initializer,
      node: [
        { ...product, output: ["all"] },
        { opType: "TopK", input: ["all", "k"], output: ["scores", "places"] },
      ],
      output: tensors({ scores: FLOAT, places: INT64 }),
    },
  });
  return Buffer.from(toBinary(ModelProtoSchema, model)).toString("base64");
}

test("the float graph's bytes are those of this model", () => {
  const attribute = [{ name: "transB", type: AttributeProto_AttributeType.INT, i: 1n }];
  const product = { opType: "Gemm", input: ["queries", "rows"], attribute };
  expect(FLOAT_GRAPH).toBe(topK({ queries: FLOAT, rows: FLOAT }, product));
});

test("the int8 graph's bytes are those of this model", () => {
  const product = {
    domain: "com.microsoft",
    opType: "MatMulIntegerToFloat",
    input: ["queries", "columns", "one", "steps", "zero"],
  };
  const constants = [
    { name: "one", dataType: FLOAT, floatData: [1] },
    { name: "zero", dataType: UINT8, int32Data: [64] },
  ];
  expect(INT8_GRAPH).toBe(
    topK({ queries: UINT8, columns: INT8, steps: FLOAT }, product, constants),
  );
});
