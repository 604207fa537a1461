// The types of the imports that `levelsPlugin` makes possible.
declare module "*.tmx" {
  const levels: import("carom/levels").Level[];
  export default levels;
}
declare module "*.tmj" {
  const levels: import("carom/levels").Level[];
  export default levels;
}
declare module "*.world" {
  const levels: import("carom/levels").Level[];
  export default levels;
}
declare module "*.ldtk" {
  const levels: import("carom/levels").Level[];
  export default levels;
}
declare module "*.ldtkl" {
  const levels: import("carom/levels").Level[];
  export default levels;
}
declare module "*?level" {
  const levels: import("carom/levels").Level[];
  export default levels;
}
