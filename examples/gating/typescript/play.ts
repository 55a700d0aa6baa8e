import {createInterface} from "node:readline";
import {answer} from "./app.ts";

for await (const line of createInterface({input: process.stdin})) {
  const {id, messages, mocks} = JSON.parse(line);
  const mock = mocks.tools.find((each: any) => each.function === "refund");
  let error;
  const result = await answer(messages, async () => mock?.output ?? (error = "called refund, which has no mock"));
  console.log(JSON.stringify({id, output: result.response.messages, error}));
}
