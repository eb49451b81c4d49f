// The data that tools/site hands to scripts, as `import … from "alkort:NAME"`.

declare module "alkort:menu" {
  interface Choice {
    fallback: string;
    pattern: string;
    isFreeText: boolean;
    inAddress: boolean;
  }
  export const choices: Record<string, Choice>;
  /** From alkort/app/shell/routes.py: by route, the pattern of its links; and the routes that are parameters. */
  export const routes: { links: Record<string, string>; parameters: string[] };
  export const stored: {
    settingsKey: string;
    settingsVersion: number;
    summaryKey: string;
    summaryVersion: number;
    matchPrefix: string;
    previewName: string;
  };
  /** By language, then by the English phrase. */
  export const strings: Record<string, Record<string, string>>;
  export const translatedAttributes: string[];
}

declare module "alkort:warm-up" {
  interface Question {
    cards: { face: string; grade: string; name: string; badge: string }[];
    winner: number;
    reason: string;
    spoken: string;
  }
  /** By language. */
  const questions: Record<string, Question[]>;
  export default questions;
}

declare module "alkort:runtime" {
  type Files = Record<string, { address: string; size: number }>;
  const runtime: {
    release: string;
    config: { interpreter: string; plugins: string[] };
    early: Files;
    late: Files;
    kernel: Files[string];
  };
  export default runtime;
}

declare module "alkort:precache" {
  const files: { url: string; revision: string | null; integrity?: string; mentions?: string[] }[];
  export default files;
}
