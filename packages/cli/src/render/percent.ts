/** A confidence for a person to read. It stops at 99%, since no answer is certain. */
export function percent(confidence: number): string {
  return `${Math.min(99, Math.round(100 * confidence))}%`;
}
