// Pairs that always agree, and are cheap, so that the tool around them decides the time.
const DIGITS = "0123456789abcdef";

function hexByTable(bytes) {
  let hex = "";
  for (const byte of bytes) hex += DIGITS[byte >> 4] + DIGITS[byte & 15];
  return hex;
}

function totalByLoop(order) {
  let total = order.customer.name.length;
  for (const item of order.items) total += item.quantity * item.cents;
  return total;
}

export const pairs = {
  bytes: [(bytes) => Buffer.from(bytes).toString("hex"), hexByTable],
  text: [
    (text) => text.split(" ").filter((word) => word !== "").length,
    (text) => text.match(/[^ ]+/g)?.length ?? 0,
  ],
  records: [
    (order) =>
      order.items.reduce((sum, item) => sum + item.quantity * item.cents, order.customer.name.length),
    totalByLoop,
  ],
};
