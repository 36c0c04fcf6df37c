const setOf = (names: string): ReadonlySet<string> => new Set(names.split(" "));

/** Elements that hold no prose, and leave no trace. */
export const SKIPPED_TAGS = setOf(
  "head script style template noscript nav pre listing xmp plaintext textarea select button svg canvas iframe object audio video map rt rp del",
);

/** Elements that hold no prose, but stand in a sentence. */
export const OMITTED_TAGS = setOf("code kbd samp tt var math mjx-container");

/** Elements that a browser sets on lines of their own. */
export const BLOCK_TAGS = setOf(
  "address article aside blockquote caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol p pre section summary table td th tr ul",
);

/** Whether an image's `alt` is a description. Shorter ones are the labels of icons and badges. */
export function isDescription(alt: string): boolean {
  return /\S\s+\S+\s+\S+\s+\S/.test(alt.slice(0, 200));
}
