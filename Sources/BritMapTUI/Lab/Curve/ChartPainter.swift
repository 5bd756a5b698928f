import BritMapCanvas
import CacheSimulator
import Glibc
import ImageLoader
import SystemRuntime

/// Paints a chart of hit rate against budget with Cairo.
struct ChartPainter {
    let chart: CurveChart
    let canvas: Canvas
    let font: Canvas.Font
    let isDark: Bool
    let plot: Rect

    init(chart: CurveChart, canvas: Canvas, font: Canvas.Font, size: PixelSize, isDark: Bool) {
        self.chart = chart
        self.canvas = canvas
        self.font = font
        self.isDark = isDark
        let left = (canvas.measure("100%", font: font).width + font.size * 0.5).rounded()
        let top = (font.size * 0.6).rounded()
        plot = Rect(
            x: left, y: top, width: max(1, Double(size.width) - left - font.size * 0.5),
            height: max(1, Double(size.height) - top - (font.size * 1.6).rounded()))
    }

    private var muted: Colour { colour(.muted) }
    private var faint: Colour { colour(.faint) }
    private var stroke: Double { max(1.2, font.size / 8) }

    private func colour(_ ink: Ink) -> Colour { Colour(hex: ink.hex(isDark: isDark)) }

    private func point(_ budget: Double, _ rate: Double) -> Point {
        Point(plot.x + budget / chart.widest * plot.width, plot.maxY - rate * plot.height)
    }

    /// 1, 2 or 5 times a power of ten, with room for each label.
    private var tickStep: Double {
        let least = max(1, chart.widest / max(1, plot.width / (font.size * 5.5)))
        let power = pow(10, log10(least).rounded(.down))
        let steps: [Double] = [power, 2 * power, 5 * power]
        return steps.first { $0 >= least } ?? 10 * power
    }

    func drawAxes() {
        for rate in stride(from: 0.0, through: 1, by: plot.height > font.size * 9 ? 0.25 : 0.5) {
            let y = point(0, rate).y.rounded() + 0.5
            canvas.polyline([Point(plot.x, y), Point(plot.maxX, y)])
            canvas.stroke(rate == 0 ? muted : faint, width: 1, cap: .butt)
            let x = plot.x - font.size * 0.4 - canvas.measure(rate.percentage, font: font).width
            canvas.draw(rate.percentage, at: Point(x, y + font.size * 0.35), font: font, colour: muted)
        }
        for budget in stride(from: tickStep, through: chart.widest, by: tickStep) {
            let x = point(budget, 0).x.rounded() + 0.5
            canvas.polyline([Point(x, plot.maxY), Point(x, plot.maxY + font.size * 0.3)])
            canvas.stroke(muted, width: 1, cap: .butt)
            let label = chart.label(for: Int(budget))
            let width = canvas.measure(label, font: font).width
            let start = min(x - width / 2, plot.maxX + font.size * 0.5 - width)
            canvas.draw(label, at: Point(start, plot.maxY + font.size * 1.35), font: font, colour: muted)
        }
        for mark in chart.marks {
            let x = point(Double(mark), 0).x.rounded() + 0.5
            canvas.polyline([Point(x, plot.y), Point(x, plot.maxY)])
            canvas.stroke(muted, width: 1, cap: .butt, dashes: [3, 3])
        }
    }

    func drawCurves() {
        for curve in chart.layers {
            let isFeatured = curve.policy == chart.featured
            let ink = colour(curve.policy.ink)
            let points = zip(chart.curves.budgets, curve.hitRates).map { point(Double($0), $1) }
            canvas.polyline(points)
            canvas.stroke(
                ink, width: isFeatured ? stroke * 1.9 : stroke,
                dashes: curve.policy == .optimal ? [stroke * 2, stroke * 2.5] : [])
            for mark in chart.marks where isFeatured {
                let budget = Double(mark)
                canvas.circle(centre: point(budget, chart.curves.hitRate(of: curve, at: budget)), radius: stroke * 2.8)
                canvas.fill(ink)
            }
        }
    }

    /// Along the top if the curves leave that free, and otherwise in the bottom right corner.
    func drawLegend() {
        let curves = chart.curves.curves
        let pitch = font.size * 1.3
        let liesAcrossTop = chart.curves.ceiling < 0.75
        var origin = Point(plot.maxX - font.size * 5.5, plot.maxY - pitch * (Double(curves.count) - 0.5))
        for x in chart.marks.reversed().map({ point(Double($0), 0).x }) {
            if (origin.x - font.size..<origin.x + font.size * 5).contains(x) { origin.x = x - font.size * 5.5 }
        }
        origin.x = max(origin.x, plot.x + font.size)
        if liesAcrossTop { origin = Point(plot.x + font.size, plot.y + pitch) }
        for curve in curves {
            canvas.draw(curve.policy.title, at: origin, font: font, colour: colour(curve.policy.ink))
            if liesAcrossTop {
                origin.x += canvas.measure(curve.policy.title, font: font).width + pitch
            } else {
                origin.y += pitch
            }
        }
    }
}
