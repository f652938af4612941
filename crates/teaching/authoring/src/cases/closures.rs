//! A small catalogue of closures for each signature. Some are lopsided, so that arguments which
//! are passed in the wrong order show.

mod watchful;

use super::generics::{bounds_of, segments};
use super::scope::Scope;
use super::shape::{Form, Shape};
use super::types::{Types, head, type_arguments};
use crate::syntax::source;
use syn::{PathArguments, ReturnType, Type};

/// The type of something that can be called.
pub struct Callable {
    pub inputs: Vec<Type>,
    output: ReturnType,
    /// Whether it may change what it holds.
    has_state: bool,
    /// Whether it may hold a `Cell`, which a pointer, a copy or a closure for threads may not.
    may_hold_cells: bool,
    /// Whether a contract that counts its calls will say when there must be none.
    is_deferred: bool,
    /// How a closure is made into one, with `{}` for the closure.
    wrapping: String,
}

/// A parameter of a closure.
struct Input {
    rust: String,
    /// What binds it, such as `&a`.
    pattern: String,
    /// Rust for a whole number that depends on it, and the type of that.
    number: Option<(String, String)>,
}

impl Callable {
    pub fn of(written: &Type, scope: &Scope) -> Option<Callable> {
        let wrapped = |inner: &Type, wrapping: &str| {
            let callable = Callable::of(inner, scope)?;
            let wrapping = wrapping.replace("{}", &callable.wrapping);
            Some(Callable {
                wrapping,
                ..callable
            })
        };
        let (inputs, output) = match written {
            Type::Reference(to) if to.mutability.is_some() => return wrapped(&to.elem, "&mut {}"),
            Type::Reference(to) => return wrapped(&to.elem, "&{}"),
            Type::Path(path) if head(&source(path)) == "Box" => {
                let inner = type_arguments(&path.path.segments.last()?.arguments).next()?;
                return wrapped(inner, "Box::new({})");
            }
            Type::BareFn(pointer) => {
                let inputs = pointer.inputs.iter().map(|input| input.ty.clone());
                (inputs.collect(), pointer.output.clone())
            }
            _ => {
                segments(&bounds_of(written, scope)?).find_map(|bound| match &bound.arguments {
                    PathArguments::Parenthesized(call) => {
                        Some((call.inputs.iter().cloned().collect(), call.output.clone()))
                    }
                    _ => None,
                })?
            }
        };
        let has_trait = |name: &str| {
            bounds_of(written, scope)
                .is_some_and(|bounds| segments(&bounds).any(|bound| bound.ident == name))
        };
        Some(Callable {
            is_deferred: has_trait("FnOnce"),
            has_state: has_trait("FnMut"),
            may_hold_cells: has_trait("Fn") && !["Sync", "Copy"].into_iter().any(has_trait),
            inputs,
            output,
            wrapping: "{}".to_string(),
        })
    }

    /// What one call of it is given, as one value.
    pub fn item(&self, types: &Types, scope: &Scope) -> Option<Shape> {
        match &self.inputs[..] {
            [Type::Reference(to)] if source(&to.elem) != "str" => types.shape(&to.elem, scope),
            [only] => types.shape(only, scope),
            [one, other] => types.shape(
                &syn::parse_str(&format!("({}, {})", source(one), source(other))).ok()?,
                scope,
            ),
            _ => None,
        }
    }

    pub fn is_generic(&self, scope: &Scope) -> bool {
        let written = String::from_iter(self.inputs.iter().map(|input| source(input) + " "))
            + &source(&self.output);
        let mut words = written.split(|letter: char| !letter.is_alphanumeric());
        words.any(|word| scope.bound.contains_key(word))
    }

    /// For one that returns nothing, so that its calls are all there is to compare: the whole
    /// argument, which notes each in the list `log`.
    pub fn noting(&self, log: &str, types: &Types, scope: &Scope) -> Option<String> {
        let inputs = self.inputs(types, scope)?;
        let closure = format!(
            "|{}| {log}.push(format!({:?}))",
            parameters(&inputs),
            self.all_inputs()
        );
        (self.has_state && matches!(self.output, ReturnType::Default))
            .then(|| self.wrapping.replace("{}", &closure))
    }

    fn inputs(&self, types: &Types, scope: &Scope) -> Option<Vec<Input>> {
        let inputs = self.inputs.iter().zip(["a", "b", "c"]);
        inputs
            .map(|(written, name)| Input::of(name, written, types, scope))
            .collect()
    }

    /// For `format!`.
    fn all_inputs(&self) -> String {
        String::from_iter(
            ["{a:?}", " {b:?}", " {c:?}"]
                .into_iter()
                .take(self.inputs.len()),
        )
    }

    /// Each is a whole argument. With `share_a_type`, they are function pointers.
    pub fn catalogue(
        &self,
        types: &Types,
        scope: &Scope,
        share_a_type: bool,
    ) -> Option<Vec<String>> {
        let inputs = self.inputs(types, scope)?;
        let ReturnType::Type(_, output) = &self.output else {
            return None;
        };
        let counting = self
            .counting(types.shape(output, scope))
            .filter(|_| !share_a_type);
        let bodies = if head(&source(output)) == "Ordering" {
            let [a, b] = &numbers(&inputs, None)?[..] else {
                return None;
            };
            let by_remainder = format!("({a} % 3).cmp(&({b} % 3))");
            vec![
                format!("{a}.cmp(&{b})"),
                format!("{b}.cmp(&{a})"),
                by_remainder,
            ]
        } else {
            bodies(&inputs, &types.shape(output, scope)?)?
        };
        let (parameters, kinds) = (parameters(&inputs), inputs.iter().map(|input| &*input.rust));
        let kinds = Vec::from_iter(kinds).join(", ");
        let closures = bodies.iter().map(|body| {
            let mut closure = format!("|{parameters}| {body}");
            if share_a_type {
                closure = format!("(({closure}) as fn({kinds}) -> _)");
            }
            self.wrapping.replace("{}", &closure)
        });
        Some(closures.chain(counting.into_iter().flatten()).collect())
    }

    /// For one with state and no inputs: results that depend on how often it has been called.
    fn counting(&self, output: Option<Shape>) -> Option<Vec<String>> {
        let count = Input {
            rust: "u32".to_string(),
            pattern: "a".to_string(),
            number: Some(("a".to_string(), "u32".to_string())),
        };
        let output = output.filter(|_| self.has_state && self.inputs.is_empty())?;
        let closures = bodies(&[count], &output)?.into_iter().take(3).map(|body| {
            let closure = format!("{{ let mut a = 0u32; move || {{ a += 1; {body} }} }}");
            self.wrapping.replace("{}", &closure)
        });
        Some(closures.collect())
    }
}

fn parameters(inputs: &[Input]) -> String {
    let each = inputs
        .iter()
        .map(|input| format!("{}: {}", input.pattern, input.rust));
    Vec::from_iter(each).join(", ")
}

/// Whole arguments for a parameter that is a slice or a `Vec` of closures. `None` for any other.
pub fn lists(written: &Type, types: &Types, scope: &Scope) -> Option<Vec<String>> {
    let (opening, item) = match written {
        Type::Reference(to) => match &*to.elem {
            Type::Slice(slice) if to.mutability.is_some() => ("&mut ", &*slice.elem),
            Type::Slice(slice) => ("&", &*slice.elem),
            _ => return None,
        },
        Type::Path(path) if head(&source(path)) == "Vec" => (
            "vec!",
            type_arguments(&path.path.segments.last()?.arguments).next()?,
        ),
        _ => return None,
    };
    let share_a_type = !source(item).contains("dyn ");
    let closures = Callable::of(item, scope)?.catalogue(types, scope, share_a_type)?;
    let picks: [&[usize]; 6] = [&[], &[2], &[0, 1], &[1, 0], &[2, 3], &[3, 2, 1]];
    // An empty list would leave a type parameter without a type.
    let lists = picks[usize::from(share_a_type)..].iter().map(|picks| {
        let items = picks.iter().map(|pick| &*closures[pick % closures.len()]);
        format!("{opening}[{}]", Vec::from_iter(items).join(", "))
    });
    Some(lists.collect())
}

impl Input {
    fn of(name: &str, written: &Type, types: &Types, scope: &Scope) -> Option<Input> {
        let (shape, is_borrowed) = match (types.shape(written, scope), written) {
            (Some(shape), _) => (shape, false),
            (_, Type::Reference(to)) if to.mutability.is_none() => {
                (types.shape(&to.elem, scope)?, true)
            }
            _ => return None,
        };
        let is_copied = matches!(shape.form, Form::Int { .. } | Form::Float | Form::Char);
        let borrow = |is_borrowed| if is_borrowed { "&" } else { "" };
        let rust = shape.rust.replace("'static ", "").replace("crate::", "");
        Some(Input {
            rust: format!("{}{rust}", borrow(is_borrowed)),
            pattern: format!("{}{name}", borrow(is_borrowed && is_copied)),
            number: number_in(name, &shape),
        })
    }
}

fn number_in(place: &str, shape: &Shape) -> Option<(String, String)> {
    let (number, rust) = match &shape.form {
        Form::Int { .. } => (place.to_string(), shape.rust.as_str()),
        Form::Float | Form::Char => (format!("({place} as i32)"), "i32"),
        Form::Text { .. } | Form::Collection(_) => (format!("{place}.len()"), "usize"),
        Form::Tuple(shapes) => return number_in(&format!("{place}.0"), &shapes[0]),
        Form::Variants { variants, .. } if head(&shape.rust) == "Option" => {
            let inner = variants.iter().find_map(|variant| variant.fields.first())?;
            let is_number = matches!(inner.form, Form::Int { .. });
            (
                is_number.then(|| format!("{place}.unwrap_or(9)"))?,
                inner.rust.as_str(),
            )
        }
        Form::Variants { variants, .. } if variants.len() == 1 => {
            let mut fields = variants[0].field_names.iter().zip(&variants[0].fields);
            return fields.find_map(|(name, field)| number_in(&format!("{place}.{name}"), field));
        }
        _ => return None,
    };
    Some((number, rust.to_string()))
}

/// A number for each input, all of this type, or else of the first one's.
fn numbers(inputs: &[Input], rust: Option<&str>) -> Option<Vec<String>> {
    let wanted = rust.or(Some(&inputs.first()?.number.as_ref()?.1))?;
    let converted = inputs.iter().map(|input| match input.number.as_ref()? {
        (number, own) if own == wanted => Some(number.clone()),
        (number, _) => Some(format!("({number} as {wanted})")),
    });
    converted.collect()
}

fn constants(output: &Shape) -> Option<Vec<String>> {
    let literals = match output.form {
        Form::Int { .. } => ["1", "7"],
        Form::Float => ["1.0", "7.5"],
        Form::Bool => ["false", "true"],
        Form::Text { is_owned: true } => ["\"a\".to_string()", "\"b\".to_string()"],
        _ => return None,
    };
    Some(literals.map(String::from).into())
}

fn bodies(inputs: &[Input], output: &Shape) -> Option<Vec<String>> {
    if inputs.is_empty() {
        return constants(output);
    }
    let of_type = matches!(output.form, Form::Int { .. }).then_some(&*output.rust);
    Some(match (&output.form, &numbers(inputs, of_type)?[..]) {
        (Form::Tuple(parts), _) if parts.is_empty() => vec!["()".to_string()],
        (Form::Tuple(parts), _) => {
            let parts = parts.iter().map(|part| bodies(inputs, part));
            let parts = parts.collect::<Option<Vec<_>>>()?;
            let tuples = (0..4).map(|turn| {
                let chosen = parts
                    .iter()
                    .map(|bodies| format!("{},", bodies[turn % bodies.len()]));
                format!("({})", String::from_iter(chosen))
            });
            tuples.collect()
        }
        (Form::Collection(_), [a, ..]) if head(&output.rust) == "Vec" => {
            let item = bodies(inputs, output.descendants()[1])?.swap_remove(0);
            let lengths = [
                format!("{a} as usize % 3"),
                format!("2 - {a} as usize % 3"),
                "1".into(),
            ];
            lengths
                .map(|length| format!("vec![{item}; {length}]"))
                .into()
        }
        (Form::Bool, [a]) => vec![
            format!("{a} % 2 == 0"),
            format!("{a} > 1"),
            format!("{a} != 0"),
            format!("{a} == 0"),
        ],
        (Form::Bool, [a, b]) => vec![
            format!("{a} == {b}"),
            format!("{a} < {b}"),
            format!("{a} % 3 > {b} % 3"),
            format!("{a} != 1 || {b} != 0"),
        ],
        // A number that was converted may be anywhere in its type, where a sum would overflow.
        (Form::Int { min, max }, [a]) if a.contains(" as ") => {
            let mut bodies = vec![a.clone(), format!("{a} / 2"), format!("{a} % 3")];
            bodies.extend((*min < 0).then(|| format!("{a} % 7 - 3")));
            bodies.extend((*max > 255).then(|| format!("{a} % 200 * 2")));
            bodies
        }
        (Form::Int { .. }, [a]) => vec![
            a.clone(),
            format!("{a} ^ 1"),
            match output.rust.as_str() {
                "u8" | "i8" => format!("{a}.wrapping_add(1)"),
                _ => format!("{a} + 1"),
            },
            match output.rust.as_str() {
                "u8" | "i8" => format!("{a}.wrapping_mul(2)"),
                _ => format!("{a} * 2"),
            },
            format!("{a} / 3"),
            format!("{a} % 11 * 7 % 5"),
            format!("{a} % 3"),
        ],
        (Form::Int { .. }, [a, b]) => vec![format!("{a} + {b}"), format!("{a} % 7 * 2 + {b}")],
        (Form::Float, [a]) => vec![format!("{a} as {} * 0.5 + 1.0", output.rust)],
        (Form::Float, [a, b]) => vec![format!("{a} as {0} * 0.5 + {b} as {0}", output.rust)],
        (Form::Text { is_owned: true }, [_]) => vec!["format!(\"<{a:?}>\")".to_string()],
        (Form::Text { is_owned: true }, [_, _]) => vec!["format!(\"{a}+{b:?}\")".to_string()],
        (
            Form::Variants {
                variants,
                is_declared: false,
            },
            [a, ..],
        ) => {
            let tests = [
                format!("{a} % 2 == 0"),
                format!("{a} > 1"),
                format!("{a} < 3"),
                format!("{a} > 3"),
            ];
            let choices = tests.iter().enumerate().map(|(turn, test)| {
                let spelled = variants.iter().map(|variant| {
                    let fields = variant.fields.iter().map(|field| {
                        let mut bodies = bodies(inputs, field)?;
                        Some(bodies.swap_remove(turn % bodies.len()))
                    });
                    Some(variant.spell(&fields.collect::<Option<Vec<_>>>()?))
                });
                let [one, other] = &spelled.collect::<Option<Vec<_>>>()?[..] else {
                    return None;
                };
                Some(format!("if {test} {{ {one} }} else {{ {other} }}"))
            });
            choices.collect::<Option<_>>()?
        }
        _ => return None,
    })
}
