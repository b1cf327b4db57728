"""nav2.launch.py, under the real `ros2 launch`."""

import pytest
from nav2_servers import Nav2
from plan_traffic import PlanTraffic
from ros_graph import RunningParser

from frame_parser_ros.semantics.plan import Amount, Step, Thing

pytest.importorskip("launch_ros", reason="launch_ros comes only with an official ROS 2 install, not as a wheel")

# Nav2's own launch files declare these two, before or after ours.
BRINGUP = """<launch>
  <include file="{folder}/before.launch.xml"/>
  <include file="$(find-pkg-share frame_parser_ros)/launch/nav2.launch.py">
    <arg name="namespace" value="robot"/>
    <arg name="semantic_map" value="{folder}/flat.yaml"/>
    <arg name="max_distance" value="1"/>
  </include>
  <arg name="use_sim_time" default="unset"/>
  <log message="afterwards: $(var params_file) $(var use_sim_time)"/>
</launch>"""


def test_both_nodes_get_the_map_and_nav2s_arguments_stay_its_own(graph, nav2_env, tmp_path):
    (tmp_path / "flat.yaml").write_text("{version: 1, entities: [{id: kitchen, pose: {x: 4, y: 1}}]}")
    (tmp_path / "before.launch.xml").write_text('<launch><arg name="params_file" default="nav2.yaml"/></launch>')
    (tmp_path / "robot.launch.xml").write_text(BRINGUP.format(folder=tmp_path))
    nav2 = Nav2(graph, "/robot")
    process = graph.run("ros2", "launch", tmp_path / "robot.launch.xml", env=nav2_env)
    parser, traffic = RunningParser(graph, "robot", process).connect(), PlanTraffic(graph, "/robot")
    assert parser.diagnostics()["entities"] == "1"
    traffic.do(Step("go", destination=Thing(entity_ids=("kitchen",))))
    assert nav2.goals[0].request.pose.pose.position.x == 4
    assert "1 metres at most" in traffic.do(Step("go", amount=Amount("", 1.5, "m"))).say
    assert "afterwards: nav2.yaml unset" in process.output
    assert process.interrupt() == 0
    assert process.output.count("finished cleanly") == 2
