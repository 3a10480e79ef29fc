// Where the system cannot confine the tests, each of their processes loads this first, and confines itself.
import { contain } from "../contain.mjs";
import { Guard } from "../guard.mjs";

const { copy, journal, network } = JSON.parse(process.env.POLYFORM_TEST_GUARD ?? "");
const allowed = { all: false, programs: true, network, writes: [] };
contain(new Guard({ allowed, scratch: [copy], tools: [] }, () => {}), journal);
