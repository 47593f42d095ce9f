//! What the links of snapshots and of live mode share: a version before their data, and a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    TooLarge,
    Newer,
}

/// What follows the version and its dot, unless the version is later than the `newest`.
pub(crate) fn after_version(data: &str, newest: u32) -> Result<&str, LinkError> {
    let (version, packed) = data.split_once('.').ok_or(LinkError::Damaged)?;
    if version.parse::<u32>().map_err(|_| LinkError::Damaged)? > newest {
        return Err(LinkError::Newer);
    }
    // A sentence may have left its full stop or bracket on the link.
    Ok(packed.trim_end_matches(['.', ',', ')', '!']))
}

/// Gives the code's side in modules, quiet zone included, and an SVG path of the dark ones. There is
/// no code if the link does not fit.
pub fn qr_code(link: &str) -> Option<(i32, String)> {
    const QUIET: i32 = 4;
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET));
    Some((code.size() + 2 * QUIET, dark.collect()))
}
