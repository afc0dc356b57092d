// What package/defer_initialisers.js finds around it.
declare const Module: Partial<EmscriptenModule>;
declare const __ATINIT__: unknown[];
