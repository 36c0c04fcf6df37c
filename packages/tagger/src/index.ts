export { type Link, linkMentions } from "./link.js";
export { loadTagger, loadWordTagger, type TaggerModel, type TaggerOptions } from "./load-tagger.js";
export type { Tagger, Tagging, TagOptions } from "./tagger.js";
export type { Passage, WordTagger } from "./word-tagger.js";
