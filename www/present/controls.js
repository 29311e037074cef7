export const presentButton = () => null;
export const keysDialog = () => null;
