// A process that follows a run with as many findings as its argument says. The run ends when stdin does.
import { text } from "node:stream/consumers";
import { follow } from "../../src/cli/follow.js";
import { found, started } from "../report/samples.js";

async function* run() {
  yield started();
  for (let index = 0; index < Number(process.argv[2]); index++) {
    yield found({ id: `shared${index}`, program: `${process.pid}\n` });
    yield found({ id: `${process.pid}own${index}` });
  }
  await text(process.stdin);
}

await follow(run(), {});
