use super::Lang;

/// Formats whichever of two texts, English then Russian, is in the given language.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($lang:expr, $en:literal, $ru:literal) => {
        match $lang {
            $crate::text::Lang::En => format!($en),
            $crate::text::Lang::Ru => format!($ru),
        }
    };
}

impl Lang {
    pub fn pick<T>(self, en: T, ru: T) -> T {
        if self == Lang::Ru { ru } else { en }
    }
}
