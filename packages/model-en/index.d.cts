/** The absolute path of the model folder: `tagger/`, `ranker/`, `encoder/` and `index/`. */
export declare const folder: string;
