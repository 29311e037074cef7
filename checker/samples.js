// A faulty program in each language, for a visitor who has none at hand. A page can run neither Java nor C++, so those
// two come with what their round trips printed. tools/record-samples.js records that again.

/** @import { ProgramLanguage } from "#core" */
import cpp from "#source/languages/cpp/sample.cpp.txt";
import cppOutput from "#source/languages/cpp/sample-output.txt";
import java from "#source/languages/java/sample.java.txt";
import javaOutput from "#source/languages/java/sample-output.txt";
import javascript from "#source/languages/javascript/sample.js.txt";
import python from "#source/languages/python/sample.py.txt";

/** @type {Record<ProgramLanguage, { source: string, output?: string }>} */
export const SAMPLES = {
  python: { source: python },
  javascript: { source: javascript },
  java: { source: java, output: javaOutput },
  cpp: { source: cpp, output: cppOutput },
};
