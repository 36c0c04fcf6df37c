/** The absolute path of the model folder. Its contents are for non-commercial use only. */
export declare const folder: string;
