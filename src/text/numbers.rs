//! Writing numbers for people.

/// `19173960` as `19,173,960`.
pub fn grouped(number: impl Into<u128>) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", grouped(large / 1000), large % 1000),
    }
}

/// `number` in units of a word such as "million", and the zeros that the word stands for. There is
/// a word for every `digits_per_word` digits. With `kept` 3, 4,674,889 gives `4.67` and 6.
pub fn scaled(number: u128, digits_per_word: i32, kept: i32) -> (String, i32) {
    let power = |zeros: i32| 10f64.powi(zeros);
    let mut zeros = 0;
    while digits_per_word > 0 && number as f64 / power(zeros) >= power(digits_per_word) - 0.5 {
        zeros += digits_per_word;
    }
    let scaled = number as f64 / power(zeros);
    // It gets a decimal for each digit that it lacks, once it has been rounded.
    let lacks_digit = |&digits: &i32| scaled < power(digits) - 0.5 * power(digits - kept);
    let decimals = (1..kept).filter(lacks_digit).count();
    (format!("{scaled:.decimals$}"), zeros)
}

/// The `6` of a size that is written as `6×6`, `6x6` or `6*6`. Any other text stays as it is.
pub fn side_of_square(text: &str) -> &str {
    match text.split_once(['×', 'x', 'X', '*']) {
        Some((width, height)) if width.trim() == height.trim() => width.trim(),
        _ => text,
    }
}

pub fn digits(number: u64) -> u16 {
    number.checked_ilog10().unwrap_or(0) as u16 + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([0u64, 999, 2056, 19_003_960].map(grouped), ["0", "999", "2,056", "19,003,960"]);
    }
}
