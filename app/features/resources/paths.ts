export const RESOURCES_PATH = "/dashboard/resources";
export const MANAGE_GUIDES_PATH = "/dashboard/admin/resources";
export const NEW_GUIDE_PATH = `${MANAGE_GUIDES_PATH}/new`;

export function guidePath(id: number): string {
  return `${RESOURCES_PATH}/${id}`;
}

export function editGuidePath(id: number): string {
  return `${MANAGE_GUIDES_PATH}/${id}`;
}

export function deleteGuidePath(id: number): string {
  return `${editGuidePath(id)}/delete`;
}
