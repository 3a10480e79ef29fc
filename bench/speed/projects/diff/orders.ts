export interface Item {
  sku: string;
  quantity: number;
  cents: number;
}

export function total(items: Item[]): number {
  return items.reduce((sum, item) => sum + item.quantity * item.cents + item.sku.length, 0);
}

export function totalByLoop(items: Item[]): number {
  let sum = 0;
  for (const item of items) sum = sum + item.quantity * item.cents + item.sku.length;
  return sum;
}

export function slipped(items: Item[]): number {
  return total(items.filter((item) => items.length < 3 || item.quantity <= 100));
}
