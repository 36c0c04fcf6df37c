// Routes support tickets to teams by their nearest neighbours: @sdu/retrieval, with no acronym in sight.
import { loadEncoder } from "@sdu/encoders";
import { VectorIndex, vote } from "@sdu/retrieval";

const solved = [
  { team: "billing", text: "I was charged twice and want a refund of the payment" },
  { team: "billing", text: "The invoice shows the wrong price for my subscription" },
  { team: "accounts", text: "I forgot my password and cannot log in" },
  { team: "accounts", text: "The login page rejects my username after authentication" },
  { team: "shipping", text: "My parcel was never delivered by the courier" },
  { team: "shipping", text: "The package arrived late, and the delivery tracking is broken" },
];
const incoming = [
  "Please refund this invoice",
  "My password reset fails at login",
  "When is the parcel delivery?",
  "Penguins huddle in winter",
];

const encoder = await loadEncoder();
const index = VectorIndex.from({
  items: solved,
  vectors: await encoder.encode(solved.map(({ text }) => text)),
});

for (const [at, vector] of (await encoder.encode(incoming)).entries()) {
  const team = vote(await index.search(vector, { k: 3 }), {
    label: ({ team }) => team,
    minSimilarity: 0.4,
  });
  console.log(`${team ?? "nobody"}: ${incoming[at]}`);
}
await encoder.close();
