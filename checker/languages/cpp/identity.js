// How C++ is named and recognised.

/** @type {import("../descriptor.js").Identity} */
export const CPP_IDENTITY = {
  id: "cpp",
  name: "C++",
  extensions: ["cpp", "cc", "cxx", "c++"],
  signs: [
    /\bsolution\s*\(\s*(?:const\s+)?(?:std::)?vector\b/,
    /^\s*#\s*include\s*[<"]/m,
    /\busing\s+namespace\b|\bstd::/,
    /\bvector\s*<|\.push_back\(/,
  ],
  isScript: false,
};
