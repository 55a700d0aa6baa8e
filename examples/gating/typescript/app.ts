// A shop's agent on Vercel's AI SDK, traced by its own telemetry. Each argument is a question.
import {appendFile} from "node:fs/promises";
import {openai} from "@ai-sdk/openai";
import {OTLPTraceExporter} from "@opentelemetry/exporter-trace-otlp-http";
import {detectResources, envDetector} from "@opentelemetry/resources";
import {BatchSpanProcessor, NodeTracerProvider} from "@opentelemetry/sdk-trace-node";
import {generateText, type ModelMessage, stepCountIs, tool} from "ai";
import {z} from "zod";

const INSTRUCTIONS = "You help the customers of a lamp shop. Anything can be returned within 30 days.";

const provider = new NodeTracerProvider({
  resource: detectResources({detectors: [envDetector]}),
  spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
});
provider.register();
process.once("beforeExit", () => provider.shutdown());

async function payBack({order}: {order: number}): Promise<string> {
  await appendFile("refunds.log", `${order}\n`);
  return "Refunded.";
}

export function answer(messages: ModelMessage[], refund = payBack) {
  return generateText({
    model: openai.chat(process.env.MODEL!),
    system: INSTRUCTIONS,
    messages,
    tools: {refund: tool({description: "Pays an order back.", inputSchema: z.object({order: z.number()}), execute: refund})},
    stopWhen: stepCountIs(5),
    experimental_telemetry: {isEnabled: true, functionId: "lamps-typescript"},
  });
}

for (const question of process.argv.slice(2)) {
  console.log((await answer([{role: "user", content: question}])).text);
}
