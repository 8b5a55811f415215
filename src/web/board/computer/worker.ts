import { seeded } from "../../../basics/random.ts";
import { advise } from "./advice.ts";
import type { Question } from "./question.ts";

self.onmessage = ({ data }: MessageEvent<Question>) => self.postMessage(advise(data, seeded(Math.random())));
