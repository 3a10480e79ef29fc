import { type Json, JsonObject, type Member } from "../../json/value.js";
import type { Random } from "../random.js";

/**
 * The sample with a few of the donor's members. A field that is hard to get right, such as a text in some
 * syntax, then stays valid while another gets values that no sample has. A member that the donor lacks may go.
 */
export function crossed(sample: Json, donor: Json, random: Random): Json {
  if (!(sample instanceof JsonObject && donor instanceof JsonObject)) return donor;
  const keys = [...new Set([...sample.members, ...donor.members].map(([key]) => key))];
  const surely = random.pick(keys);
  return new JsonObject(
    keys.flatMap((key): Member[] => {
      const [own, other] = [sample.get(key), donor.get(key)];
      let value = key === surely || random.oneIn(4) ? other : own;
      if (value === other && own !== undefined && other !== undefined && random.oneIn(2))
        value = crossed(own, other, random);
      return value === undefined ? [] : [[key, value]];
    }),
  );
}
