// The nine lessons. Tests hold every number in their words to these pictures, and to the play that each teaches.

import { box } from "./course/box.ts";
import { chains } from "./course/chains.ts";
import { counting } from "./course/counting.ts";
import { gift } from "./course/gift.ts";
import { parity } from "./course/parity.ts";
import { proof } from "./course/proof.ts";
import { scores } from "./course/scores.ts";
import { strips } from "./course/strips.ts";
import { variants } from "./course/variants.ts";

/** Each is made when it is asked for, since some call on the solver. */
export const LESSONS = [box, scores, counting, chains, gift, proof, strips, parity, variants];
