//! A file's encoding, as Firefox would tell it. Its tables are large, so the page loads this as a
//! wasm of its own.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The detector is slow, and sure long before this.
const SAMPLE_BYTES: usize = 64 * 1024;

/// `None` while the bytes are all ASCII. They may stop in the middle of a character.
fn detect(bytes: &[u8]) -> Option<&'static Encoding> {
    let ascii = Encoding::ascii_valid_up_to(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let has_more = detector.feed(&bytes[..bytes.len().min(ascii + SAMPLE_BYTES)], false);
    // A word or two fits several encodings, and then Korean Windows is the likeliest.
    let guess = has_more.then(|| detector.guess(Some(b"kr"), Utf8Detection::Allow));
    Encoding::for_bom(bytes).map(|marked| marked.0).or(guess)
}

pub fn decode(bytes: &[u8]) -> String {
    detect(bytes).unwrap_or(UTF_8).decode(bytes).0.into_owned()
}

/// A label for `TextDecoder`.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = encodingOf)]
pub fn encoding_of(bytes: &[u8]) -> Option<String> {
    detect(bytes).map(|encoding| encoding.name().into())
}
