export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
