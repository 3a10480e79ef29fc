export const words = (text) => new Set(text.split(" ")).size;
