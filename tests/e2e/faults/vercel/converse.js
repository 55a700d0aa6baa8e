// Holds one conversation with an Agent through Vercel's AI SDK at its defaults, which is the Responses API.
import {createOpenAI} from "@ai-sdk/openai";
import {generateText, streamText} from "ai";

const [agent, ...questions] = process.argv.slice(2);
const provider = createOpenAI({baseURL: `${process.env.DRIFTGATE_URL}/v1`, apiKey: process.env.DRIFTGATE_TOKEN});

for (const ask of [generateText, streamText]) {
  const messages = [];
  for (const content of questions) {
    messages.push({role: "user", content});
    const result = await ask({model: provider(agent), messages});

    for await (const piece of result.textStream ?? [result.text]) process.stdout.write(piece);
    console.log();
    if (await result.finishReason !== "stop") process.exit(1);
    messages.push(...(await result.response).messages);
  }
}
