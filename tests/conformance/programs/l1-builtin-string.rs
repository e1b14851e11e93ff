use unicode_segmentation::UnicodeSegmentation;

fn main() {
    pulumi_args::run(async |ctx| {
        let text: String = ctx.config().require("aString")?;
        let parts: Vec<_> = text.split('-').collect();
        ctx.export("lengthResult", text.graphemes(true).count());
        ctx.export("splitResult", &parts);
        ctx.export("joinResult", parts.join("|"));
        ctx.export("interpolateResult", format!("prefix-{text}"));
        Ok(())
    })
}
