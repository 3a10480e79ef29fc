/** Request lines. They are put together as text, so an input goes back exactly as it came. */

const START = '{"schema_version":1,"operation":';

export const DESCRIBE: string = `${START}"describe"}`;

export const COVERAGE: string = `${START}"coverage"}`;

/** Makes the `generate` request for any case of one function and seed. */
export function generateRequests(functionName: string, seed: bigint): (caseNumber: number) => string {
  const start = `${START}"generate","function":${JSON.stringify(functionName)},"seed":${seed},"case":`;
  return (caseNumber) => `${start}${caseNumber}}`;
}

export function evaluateRequest(functionName: string, inputText: string): string {
  return `${START}"evaluate","function":${JSON.stringify(functionName)},"input":${inputText}}`;
}

export function sweepRequest(functionName: string, seed: bigint, from: number, count: number): string {
  return `${START}"sweep","function":${JSON.stringify(functionName)},"seed":${seed},"from":${from},"count":${count}}`;
}

export function wordsRequest(functionName: string): string {
  return `${START}"words","function":${JSON.stringify(functionName)}}`;
}

/** The same `generate` or `evaluate`, for these implementations only. */
export function isolated(request: string, implementations: readonly string[]): string {
  return `${request.slice(0, -1)},"implementations":${JSON.stringify(implementations)}}`;
}

/** The function that a request is for. */
export function functionOf(request: string): string | undefined {
  const name = /^[^,]*,[^,]*,"function":("(?:[^"\\]|\\.)*")/.exec(request)?.[1];
  return name && JSON.parse(name);
}
