export {
  allGuides,
  editableGuide,
  findGuide,
  guideCategories,
  publishedGuides,
  relatedGuides,
} from "./guides.server";
export { deleteGuide, saveGuide } from "./save-guide.server";
