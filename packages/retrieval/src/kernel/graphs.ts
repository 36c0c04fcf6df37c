// Two ONNX models in base64, which their test builds. Each takes any shapes, and gives the `scores`
// and `places` of the `k` largest products of each query, largest first.

/** `TopK(queries × rowsᵀ, k)`, in float32. */
export const FLOAT_GRAPH: string =
  "CAg6nAEKKQoHcXVlcmllcwoEcm93cxIDYWxsIgRHZW1tKg0KBnRyYW5zQhgBoAECCh4KA2FsbAoBaxIGc2NvcmVzEgZwbGFjZXMiBFRvcEsSBXRvcC1rWg8KB3F1ZXJpZXMSBAoCCAFaDAoEcm93cxIECgIIAVoJCgFrEgQKAggHYg4KBnNjb3JlcxIECgIIAWIOCgZwbGFjZXMSBAoCCAdCAhANQhEKDWNvbS5taWNyb3NvZnQQAQ==";

/** `TopK((queries − 64) × columns · steps, k)`, for uint8 queries, and int8 columns with a step each. */
export const INT8_GRAPH: string =
  "CAg67wEKTgoHcXVlcmllcwoHY29sdW1ucwoDb25lCgVzdGVwcwoEemVybxIDYWxsIhRNYXRNdWxJbnRlZ2VyVG9GbG9hdDoNY29tLm1pY3Jvc29mdAoeCgNhbGwKAWsSBnNjb3JlcxIGcGxhY2VzIgRUb3BLEgV0b3AtayoNEAEiBAAAgD9CA29uZSoLEAIqAUBCBHplcm9aDwoHcXVlcmllcxIECgIIAloPCgdjb2x1bW5zEgQKAggDWg0KBXN0ZXBzEgQKAggBWgkKAWsSBAoCCAdiDgoGc2NvcmVzEgQKAggBYg4KBnBsYWNlcxIECgIIB0ICEA1CEQoNY29tLm1pY3Jvc29mdBAB";
