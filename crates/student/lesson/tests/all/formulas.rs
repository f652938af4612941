//! Formulas are typeset in a page, and are otherwise kept to the letter.

use crate::drawing::{article, terminal, written};

/// The TeX of each formula that was typeset.
fn typeset(html: &str) -> Vec<&str> {
    let annotations = html.split("application/x-tex\">").skip(1);
    annotations
        .map(|rest| rest.split_once("</annotation>").unwrap().0)
        .collect()
}

#[test]
fn every_usual_spelling_is_typeset() {
    for (markdown, tex, display) in [
        ("So $a*b + c*d$.", "a*b + c*d", "inline"),
        (r"$\{x_i \mid x_j\}\,$", r"\{x_i \mid x_j\}\,", "inline"),
        ("the $n$th", "n", "inline"),
        ("$`a*b*c`$", "a*b*c", "inline"),
        (r"So \( a*b + c*d \).", "a*b + c*d", "inline"),
        (r"So \[ a^2 = b \]", "a^2 = b", "block"),
        ("$$a_1 + b_1$$", "a_1 + b_1", "block"),
        ("So\n$$\na\n=\nb\n- c\n$$\nthen", "a\n=\nb\n- c", "block"),
        ("> $$\n> a\n> + b\n> $$", "a\n+ b", "block"),
        ("\\[\na\n- b\n\\]", "a\n- b", "block"),
        ("```math\n\\frac12\n```", r"\frac12", "block"),
        ("| $x_1$ |\n| - |", "x_1", "inline"),
    ] {
        let html = article(&written(markdown));
        assert_eq!(typeset(&html), [tex], "{markdown:?}");
        let opening = format!("<math display=\"{display}\"");
        assert!(html.contains(&opening), "{markdown:?}");
    }
}

#[test]
fn the_terminal_keeps_a_formula_to_the_letter() {
    let formulas = r"$a*b + c*d$, $\{x_1\} \\ \, y_2$ and $$\frac{a}{b}$$";
    assert_eq!(terminal(&written(formulas), 80), [formulas]);
}

#[test]
fn prices_variables_and_code_are_no_formulas() {
    for (markdown, shown) in [
        ("$5 and $10", "$5 and $10"),
        ("$5-$10, or $1,$2,$3,$4", "$5-$10, or $1,$2,$3,$4"),
        ("$5 or **$10**", "$5 or <strong>$"),
        ("5$, 10$", "5$, 10$"),
        ("$HOME/$USER", "$HOME/$USER"),
        ("$5 for `$x`", "$5 for <code>$x</code>"),
        (r"\$x\$ `$y$`", "$x$ <code>$y$</code>"),
        (r"\(optional\) grid\[r + 1\]", "(optional) grid[r + 1]"),
        ("```text\n$$\n\\(x\\)\n$$\n```", "$$\n\\(x\\)\n$$"),
    ] {
        let html = article(&written(markdown));
        assert!(html.contains(shown) && !html.contains("<math"), "{html}");
    }
}

#[test]
fn what_cannot_be_typeset_is_shown_to_the_letter() {
    let deep = format!("${}x{}$", "{".repeat(3000), "}".repeat(3000));
    for formula in [r"$\nosuch{a*b*c}$", "$50% + n$", "$x^$", &deep] {
        let html = article(&written(formula));
        let expected = format!("<code class=\"tex\">{formula}</code>");
        assert!(html.contains(&expected), "{html}");
    }
}

#[test]
fn any_formula_stays_text() {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "{", "}", "{x}", "{x}", "^", "_", "&", r"\\", "<", ">", "\"", "'", "{<script>}", "{</math>}", "{<!--}", "x", "1", "é",
        " ", r"\operatorname", r"\text", r"\color", r"\frac", r"\sqrt", r"\left(", r"\right)", r"\not", r"\mathbb",
        r"\mathop", r"\big", r"\def\a", r"\a", "#1", r"\begin{cases}", r"\end{cases}", r"\begin{array}", r"\end{array}",
        r"\char", r"\kern", r"\limits", r"\sum", r"\hline", "\x1b",
    ];
    let mut rng = fastrand::Rng::with_seed(7);
    let mut markdown = String::from("$\\def\\a{\\a}\\a$\n\n$\\def\\a{\\a\\a}\\a$\n\n");
    markdown += &format!("${}x{}$\n\n", "{".repeat(1900), "}".repeat(1900));
    for command in [r"\hat", r"\'", r"\not", r"\sqrt", r"\frac1"] {
        markdown += &format!("${} x$\n\n", command.repeat(3990 / command.len()));
    }
    for _ in 0..10_000 {
        let pieces = (0..rng.usize(1..7)).map(|_| PIECES[rng.usize(..PIECES.len())]);
        markdown += &format!("```math\n{}\n```\n", pieces.collect::<String>());
    }
    let html = article(&written(&markdown));
    assert!(!html.contains("<script") && !html.contains("<!--") && !html.contains('\x1b'));
    assert_eq!(
        html.matches("<math").count(),
        html.matches("</math>").count()
    );
}
