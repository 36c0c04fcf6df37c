import { parseSciAd, parseSciAdDictionary, parseSciAi } from "@sdu/eval";

/** A public file, and where it goes in the data folder. */
export interface DataFile {
  readonly path: string;
  /** Its places under the base address, the likeliest first. A `.zip` holds the file. */
  readonly sources: readonly string[];
  /** Known for the files that this project has seen. */
  readonly sha256?: string;
  /** Throws unless the text is in the right format. */
  readonly parse: (json: string, name: string) => unknown;
}

const SCIAI =
  "amirveyseh/AAAI-21-SDU-shared-task-1-AI/9e810512b98e1cf034e757d92136c7e64f840d0f/dataset";
const SCIAD =
  "amirveyseh/AAAI-21-SDU-shared-task-2-AD/b9197428521f8fcf8c8d452eee2c6379050ceaea/dataset";
const PRIMER = "PrimerAI/sdu-data/3b8ffdf020e25a72b511528a56ca18eb9a399801";

const sciai = (name: string, sha256?: string): DataFile => ({
  path: `sciai/${name}`,
  sources: [`${SCIAI}/${name}`],
  sha256,
  parse: parseSciAi,
});
const sciad = (name: string, sha256?: string): DataFile => ({
  path: `sciad/${name}`,
  sources: [`${SCIAD}/${name}`],
  sha256,
  parse: parseSciAd,
});
const dedupe = (split: string, sha256?: string): DataFile => ({
  path: `sciad-dedupe/sciad-${split}-dedupe.json`,
  sources: [`${PRIMER}/SciAD-dedupe/sciad-${split}-dedupe.json`],
  sha256,
  parse: parseSciAd,
});

/** The files of each data set, at fixed commits. */
export const DATA_SETS: Readonly<Record<string, readonly DataFile[]>> = {
  sciai: [
    sciai("train.json"),
    sciai("dev.json", "950000511ddab850170c85ae99c7ceb775e8bed6846482e06e47a8f99b16f8c2"),
    sciai("test.json", "5a37584eaa56ac23ffef23de7109d07bac6a19928eda96184348d89a01c82671"),
  ],
  sciad: [
    sciad("train.json"),
    sciad("dev.json", "3980517288fd7f79d489edbc2cefd66a63bd97f91390fb419d6fad3752f414c7"),
    sciad("test.json", "86e9faa6f98aa544921b46c2b068581f082dbd4840ca3ca73f41c17ddbe36b38"),
    {
      ...sciad("diction.json", "58e3450b5d77b4d791045c74cb0f487fdfbdd5c58d8d4c270d0fda4e2d2b12f5"),
      parse: parseSciAdDictionary,
    },
  ],
  "sciad-dedupe": [
    dedupe("train"),
    dedupe("dev", "70a22ec6311f2b27632a3798bb73dd4f40e6623841c3c9a6872b1b8eb8e94d91"),
    dedupe("test", "c9c92c422907c2340a059fc9ead668cbc863b714048bd1d5c006b9d7721ac8e8"),
  ],
  // The folders of these two were not seen, so the repository's root is tried too.
  auxai: [
    {
      path: "auxai/auxai.json",
      sources: [`${PRIMER}/AuxAI/auxai.json.zip`, `${PRIMER}/auxai.json.zip`],
      parse: parseSciAi,
    },
  ],
  auxad: [
    {
      path: "auxad/auxad.json",
      sources: [`${PRIMER}/AuxAD/auxad.json`, `${PRIMER}/auxad.json`],
      parse: parseSciAd,
    },
  ],
};
