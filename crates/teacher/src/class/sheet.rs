//! A CSV file as a platform exports it or a spreadsheet saves it. Cells stay bytes, so that
//! those which are not filled in go back as they came, whatever their encoding.

use anyhow::{Result, ensure};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

const MAX_BYTES: u64 = 32 << 20;
/// How far down a header may be, under titles that someone has added.
pub const HEADER_ROWS: usize = 20;
const BOM: &[u8] = b"\xef\xbb\xbf";

#[derive(Clone)]
pub struct Sheet {
    pub rows: Vec<Row>,
    delimiter: u8,
    bom: bool,
    is_utf8: bool,
}

#[derive(Clone)]
pub struct Row {
    pub line: u64,
    cells: Vec<Vec<u8>>,
}

impl Row {
    /// A cell without the spaces, seen and unseen, around it. Empty past the end of the row.
    pub fn text(&self, column: usize) -> String {
        let bytes = self.cells.get(column).map_or(&[][..], Vec::as_slice);
        // What is not UTF-8 is most likely from a western Windows.
        let text = str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode(bytes).0, Cow::from);
        text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
            .to_owned()
    }

    pub fn texts(&self) -> impl Iterator<Item = String> {
        (0..self.cells.len()).map(|column| self.text(column))
    }

    /// Each cell as plain words in lower case: `GitHub_Username` is `github username`.
    pub fn titles(&self) -> impl Iterator<Item = String> {
        self.texts().map(|text| {
            let words = text.split(|it: char| it.is_whitespace() || "_-".contains(it));
            let words: Vec<_> = words.filter(|it| !it.is_empty()).collect();
            words.join(" ").to_lowercase()
        })
    }
}

/// With a decimal point or a decimal comma.
pub fn number(text: &str) -> Option<f64> {
    text.replace(',', ".")
        .parse()
        .ok()
        .filter(|it: &f64| it.is_finite())
}

impl Sheet {
    /// The header, and the rows below it that are not empty.
    pub fn table(path: &Path, is_header: impl Fn(&Row) -> bool) -> Result<Option<(Row, Vec<Row>)>> {
        let tables = Sheet::readings(path)?.filter_map(|mut sheet| {
            let headers = sheet
                .rows
                .iter()
                .take(HEADER_ROWS)
                .enumerate()
                .filter(|it| is_header(it.1));
            // A title above the header may be one of its words.
            let (at, _) =
                headers.min_by_key(|it| it.1.texts().filter(|it| !it.is_empty()).count() < 2)?;
            let mut rows = sheet.rows.split_off(at + 1);
            rows.retain(|row| row.texts().any(|text| !text.is_empty()));
            Some((sheet.rows.pop()?, rows))
        });
        Ok(tables.min_by_key(|(header, _)| std::cmp::Reverse(header.cells.len())))
    }

    /// In the sheet's own encoding.
    pub fn set(&mut self, row: usize, column: usize, text: &str) {
        let cells = &mut self.rows[row].cells;
        cells.resize(cells.len().max(column + 1), Vec::new());
        let encoding = if self.is_utf8 { UTF_8 } else { WINDOWS_1252 };
        cells[column] = encoding.encode(text).0.into_owned();
    }

    pub fn keep_columns(&mut self, columns: &[usize]) {
        for row in &mut self.rows {
            let cell = |&at: &usize| row.cells.get(at).cloned().unwrap_or_default();
            row.cells = columns.iter().map(cell).collect();
        }
    }

    /// The file as read with each delimiter that is in use.
    pub fn readings(path: &Path) -> Result<impl Iterator<Item = Sheet>> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?
            .take(MAX_BYTES + 1)
            .read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() as u64 <= MAX_BYTES,
            "it is larger than {} MiB",
            MAX_BYTES >> 20
        );
        let bytes = without_utf16(bytes);
        ensure!(
            !bytes.starts_with(b"PK\x03\x04") && !bytes.contains(&0),
            "it is a workbook or some other binary file. Export or save it as CSV"
        );
        Ok([b',', b';', b'\t', b'|']
            .into_iter()
            .filter_map(move |delimiter| Sheet::parse(&bytes, delimiter).ok()))
    }

    fn parse(bytes: &[u8], delimiter: u8) -> Result<Sheet> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(bytes);
        let mut rows = Vec::new();
        for record in reader.byte_records() {
            let record = record?;
            let line = record.position().map_or(0, csv::Position::line);
            rows.push(Row {
                line,
                cells: record.iter().map(<[u8]>::to_vec).collect(),
            });
        }
        Ok(Sheet {
            rows,
            delimiter,
            bom: bytes.starts_with(BOM),
            is_utf8: str::from_utf8(bytes).is_ok(),
        })
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let start = if self.bom { BOM.to_vec() } else { Vec::new() };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.delimiter)
            .flexible(true)
            .from_writer(start);
        for row in &self.rows {
            writer.write_record(&row.cells)?;
        }
        Ok(writer.into_inner()?)
    }
}

/// Excel's "Unicode text" is UTF-16, which becomes UTF-8 here.
fn without_utf16(bytes: Vec<u8>) -> Vec<u8> {
    match Encoding::for_bom(&bytes) {
        // The mark is kept, because Excel needs it to read the filled-in copy as UTF-8.
        Some((encoding, _)) if encoding != UTF_8 => {
            let (text, _) = encoding.decode_without_bom_handling(&bytes);
            text.into_owned().into_bytes()
        }
        _ => bytes,
    }
}
