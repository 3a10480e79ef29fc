// A rewritten file finds the recorder through this function, which Node has from 20.16 and 22.3.
process.getBuiltinModule ??= require;
