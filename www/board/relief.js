export { mapView as reliefView } from "./map.js";
