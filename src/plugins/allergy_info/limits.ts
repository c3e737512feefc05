export const MENU_LIMITS = { dishes: 300, descriptionLength: 300, noticeLength: 300 } as const;
