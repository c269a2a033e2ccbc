export { default, handle, loader } from "./dashboard.posts._index";
