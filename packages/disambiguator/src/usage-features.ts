import type { FocusedText } from "@sdu/encoders";

const INTRODUCES =
  /\b(?:propos|introduc|present|develop|design|defin|devis|formulat)\w*(?: \S+){0,4} $/i;
const NAMES = /\b(?:call|nam|term|dub|coin|refer|denot)\w*(?: \S+){0,2} $/i;
const CLAIMS = /\b(?:novel|new|proposed|our) (?:\S+ )?$/i;

/** The text just before each mention. */
function leadsOf({ text, focus }: FocusedText): string[] {
  return focus.map(({ start }) => text.slice(Math.max(0, start - 60), start));
}

/** Whether a text seems to give the acronym as the name of something of its own. */
export function isCoined(context: FocusedText): boolean {
  return leadsOf(context).some((lead) => [INTRODUCES, NAMES, CLAIMS].some((cue) => cue.test(lead)));
}

/** How a text brings an acronym in. A name that its authors coin is seldom one that an index holds. */
export function usageFeatures({ text, focus }: FocusedText): number[] {
  const leads = leadsOf({ text, focus });
  const { start, end } = focus[0]!;
  return [
    focus.length,
    Math.log1p(start),
    start / text.length,
    Number(INTRODUCES.test(leads[0]!)),
    Number(NAMES.test(leads[0]!)),
    Number(leads.some((lead) => CLAIMS.test(lead))),
    Number(/\b(?:we|our|this (?:paper|work))\b/i.test(text.slice(0, start))),
    Number(/^, (?:an?|the|which) /.test(text.slice(end, end + 8))),
    Number(focus.some((mention) => text[mention.end - 1] === "s")),
    leads.filter((lead) => /\b(?:an?|the) $/i.test(lead)).length / leads.length,
  ];
}
