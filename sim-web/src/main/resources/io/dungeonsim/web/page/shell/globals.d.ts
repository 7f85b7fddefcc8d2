/** The one function that the module exports. It returns a ModuleAnswer as JSON. */
type ModuleCall = (session: string, method: string, first: string, second: string) => string;

type ModuleAnswer = { value?: unknown; error?: string; badInput?: boolean };

/** The module, and the resources of the page's game in Base64 by their paths. */
type ModuleFiles = { code: ArrayBuffer; resources: Record<string, string> };

/** What the page sends to the hint worker. The files come with the first request only. */
type HintRequest = { files?: ModuleFiles; setup: string; moves: string[]; strategy: string };

/** TeaVM's runtime, which the page holds as a classic script. */
declare const TeaVM: { wasmGC: { load(module: ArrayBuffer): Promise<{ exports: { call: ModuleCall } }> } };
