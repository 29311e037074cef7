// uPlot hands the browser's language to Intl as it loads, and Intl throws on what Linux may give, such as "C".
// So this is imported before uPlot.

try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, "language", { value: "en" });
}
