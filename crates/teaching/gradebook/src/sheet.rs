//! A CSV file as a platform exports it or a spreadsheet saves it.

use anyhow::{Result, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::cmp::Reverse;
use std::io::Read;
use std::path::Path;

const MAX_BYTES: u64 = 32 << 20;
/// How far down a header may be, under titles that someone has added.
pub const HEADER_ROWS: usize = 20;

/// A file as read with one delimiter.
pub struct Sheet {
    pub rows: Vec<Row>,
    pub delimiter: u8,
    /// The first line on which a quote opens a cell, and none closes it.
    open_quote: Option<u64>,
}

#[derive(Clone)]
pub struct Row {
    pub line: u64,
    cells: Vec<String>,
}

/// A list that a teacher keeps.
pub struct Table {
    pub header: Row,
    /// Those below the header that are not empty.
    pub rows: Vec<Row>,
    pub delimiter: u8,
}

impl Row {
    /// A cell without the spaces, seen and unseen, around it. Empty past the end of the row.
    pub fn text(&self, column: usize) -> String {
        let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
        self.cell(column).trim_matches(is_space).to_owned()
    }

    pub fn texts(&self) -> impl Iterator<Item = String> {
        (0..self.cells.len()).map(|column| self.text(column))
    }

    /// Each cell as plain words in lower case: `GitHub_Username` is `github username`.
    pub fn titles(&self) -> impl Iterator<Item = String> {
        self.texts().map(|text| {
            let words = text.split(|c: char| c.is_whitespace() || "_-".contains(c));
            let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
            words.join(" ").to_lowercase()
        })
    }

    pub(crate) fn set(&mut self, column: usize, text: String) {
        if self.cells.len() <= column {
            self.cells.resize(column + 1, String::new());
        }
        self.cells[column] = text;
    }

    /// The row with each cell changed.
    pub(crate) fn mapped(&self, change: impl Fn(&String) -> String) -> Row {
        Row {
            line: self.line,
            cells: self.cells.iter().map(change).collect(),
        }
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled_cells(&self) -> usize {
        self.texts().filter(|text| !text.is_empty()).count()
    }
}

/// With a decimal point or a decimal comma.
pub fn number(text: &str) -> Option<f64> {
    let number = text.replace(',', ".").parse::<f64>().ok()?;
    number.is_finite().then_some(number)
}

impl Table {
    /// `None` if no line is a header.
    pub fn read(path: &Path, is_header: impl Fn(&Row) -> bool) -> Result<Option<Table>> {
        let headed = Sheet::readings(path)?.filter_map(|sheet| {
            let top = sheet.rows.iter().take(HEADER_ROWS).enumerate();
            let headers = top.filter(|(_, row)| is_header(row));
            // A title above the header may be one of its words.
            let (at, _) = headers.min_by_key(|(_, row)| row.filled_cells() < 2)?;
            Some((at, sheet))
        });
        let widest = headed.min_by_key(|(at, sheet)| Reverse(sheet.rows[*at].cells.len()));
        let Some((at, mut sheet)) = widest else {
            return Ok(None);
        };
        sheet.ensure_quotes_close()?;
        let mut rows = sheet.rows.split_off(at + 1);
        rows.retain(|row| row.filled_cells() > 0);
        Ok(Some(Table {
            header: sheet.rows.swap_remove(at),
            rows,
            delimiter: sheet.delimiter,
        }))
    }
}

impl Sheet {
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
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(&bytes);
        ensure!(
            !text.starts_with("PK\x03\x04") && !text.contains('\0'),
            "it is a workbook or some other binary file. Export or save it as CSV"
        );
        let text = text.into_owned();
        Ok([b',', b';', b'\t', b'|']
            .into_iter()
            .filter_map(move |delimiter| Sheet::parse(&text, delimiter).ok()))
    }

    fn parse(text: &str, delimiter: u8) -> Result<Sheet> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut sheet = Sheet {
            rows: Vec::new(),
            delimiter,
            open_quote: None,
        };
        let mut record = csv::StringRecord::new();
        let mut start = reader.position().clone();
        while reader.read_record(&mut record)? {
            let end = reader.position().clone();
            let written = &text[start.byte() as usize..end.byte() as usize];
            let empty_lines = written.len() - written.trim_start_matches('\n').len();
            let line = start.line() + empty_lines as u64;
            // The reader forgives an open quote, and takes the next rows into its cell.
            let is_unclosed = |cell: &str| {
                cell.contains('\n')
                    && !written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
            };
            if record.iter().any(is_unclosed) {
                sheet.open_quote.get_or_insert(line);
            }
            let cells = record.iter().map(str::to_owned).collect();
            sheet.rows.push(Row { line, cells });
            start = end;
        }
        Ok(sheet)
    }

    pub fn ensure_quotes_close(&self) -> Result<()> {
        if let Some(line) = self.open_quote {
            bail!(
                "line {line} opens a quote that it does not close, which would swallow the rows \
                 below. End the cell with \", and write a quote inside it as \"\""
            );
        }
        Ok(())
    }
}

/// These columns of these rows, as UTF-8.
pub fn write<'a>(
    rows: impl IntoIterator<Item = &'a Row>,
    columns: &[usize],
    delimiter: u8,
) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .from_writer(Vec::new());
    for row in rows {
        writer.write_record(columns.iter().map(|&column| row.cell(column)))?;
    }
    let bytes = writer.into_inner()?;
    // Excel needs the mark to show other letters, and both platforms pass over it.
    let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
    Ok([mark.as_bytes(), &bytes].concat())
}
