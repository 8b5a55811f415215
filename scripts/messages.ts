// Renews the messages and their types alone, which is all that a change to templates/ needs before a type check.
import { buildMessages } from "./build-messages.ts";

buildMessages();
