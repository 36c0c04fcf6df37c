export { type Link, linkMentions } from "./link.js";
export { loadTagger, type TaggerOptions } from "./load-tagger.js";
export { ruleBaseline } from "./rule-baseline.js";
export type { Tagger, Tagging, TagOptions } from "./tagger.js";
